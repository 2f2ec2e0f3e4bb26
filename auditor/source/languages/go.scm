(function_declaration name: (_) @name) @function
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @owner)) name: (_) @name) @function
(method_elem name: (_) @name) @function
(type_spec name: (_) @name) @class
(source_file (const_declaration (const_spec . name: (_) @name) @constant))
(source_file (var_declaration (var_spec . name: (_) @name) @constant))
(source_file (var_declaration (var_spec_list (var_spec . name: (_) @name) @constant)))
(call_expression function: [(identifier) (selector_expression)] @call)
(import_spec path: (_) @import)
(comment) @comment
