"""A source spec in, a read-only snapshot out; its syntax trees and definitions."""
