(function_item name: (_) @name) @function
(function_signature_item name: (_) @name) @function
(struct_item name: (_) @name) @class
(enum_item name: (_) @name) @class
(trait_item name: (_) @name) @class
(impl_item type: (_) @name) @scope
(mod_item name: (_) @name body: (_)) @scope
(impl_item trait: (_) @base)
(const_item name: (_) @name) @constant
(static_item name: (_) @name) @constant
(call_expression function: [(identifier) (field_expression) (scoped_identifier)] @call)
(generic_function function: (_) @call)
(use_declaration argument: (_) @import)
(line_comment) @comment
(block_comment) @comment
