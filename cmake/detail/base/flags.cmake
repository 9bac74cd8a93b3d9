# Compiler flags as tokens and as options.
#
# A token is one argument of the compiler, shielded so that it is one item of a list. An option is a
# token, or a token and its value with a space between them: "-isystem /usr/include".

# Sets <out> to a regex for the names of the options that have <trait> in src/options.txt.
function(_cuda_quirks_option_names_with out trait)
  _cuda_quirks_get(regex options_with:${trait})
  if(regex STREQUAL "")
    _cuda_quirks_get(root root)
    file(STRINGS "${root}/src/options.txt" rows REGEX "^[a-z]+ .* :.* ${trait}( |$)")
    list(TRANSFORM rows REPLACE "^[a-z]+ +(.*[^ ]) +:.*$" "\\1")
    string(REGEX REPLACE "[ ;]+" "|" regex "${rows}")
    string(REPLACE "+" "[+]" regex "${regex}")
    _cuda_quirks_set(options_with:${trait} "${regex}")
  endif()
  set(${out} "${regex}" PARENT_SCOPE)
endfunction()

# Sets <out> to those of <options> that have <trait>.
function(_cuda_quirks_options_with out options trait)
  _cuda_quirks_option_names_with(names ${trait})
  list(FILTER options INCLUDE REGEX "^(${names})([ =]|$)")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the words of the shell line <text>, each as it is spelled there, quotes included.
function(_cuda_quirks_spelled_words out text)
  _cuda_quirks_shield(text "${text}")
  if(text MATCHES "[\"'\\\\]")
    string(
      REGEX MATCHALL "(\"([^\"\\\\]+|\\\\.)*\"|'[^']*'|\\\\.|[^ \t\r\n\"'\\\\]+)+"
      words
      "${text}"
    )
  else()
    string(REGEX MATCHALL "[^ \t\r\n]+" words "${text}")
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# Sets <out> to the tokens that a shell makes of <text>.
function(_cuda_quirks_tokens out text)
  _cuda_quirks_spelled_words(tokens "${text}")
  if(text MATCHES "[\"'\\\\]")
    set(words "${tokens}")
    set(tokens "")
    foreach(word IN LISTS words)
      separate_arguments(word NATIVE_COMMAND "${word}")
      _cuda_quirks_shield(word "${word}")
      list(APPEND tokens "${word}")
    endforeach()
  endif()
  set(${out} "${tokens}" PARENT_SCOPE)
endfunction()

# Sets <out> to the options that the list <tokens> makes.
function(_cuda_quirks_pair out tokens)
  if(tokens MATCHES ";")
    _cuda_quirks_option_names_with(valued value)
    string(REGEX REPLACE ";(${valued});" ";\\1 " tokens ";${tokens}")
    string(REGEX REPLACE ";(--?Werror|-O);([a-z0-9])" ";\\1 \\2" tokens "${tokens}")
    string(SUBSTRING "${tokens}" 1 -1 tokens)
  endif()
  set(${out} "${tokens}" PARENT_SCOPE)
endfunction()

# Sets <out> to the tokens of the list <options>.
function(_cuda_quirks_unpair out options)
  if(options MATCHES " ")
    _cuda_quirks_option_names_with(valued value)
    string(REGEX REPLACE ";(${valued}|--?Werror|-O) " ";\\1;" options ";${options}")
    string(SUBSTRING "${options}" 1 -1 options)
  endif()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the options in the shell line <text>.
function(_cuda_quirks_options out text)
  _cuda_quirks_tokens(tokens "${text}")
  _cuda_quirks_pair(options "${tokens}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the include folders that <options> name, as "-I" and "-isystem" order them.
function(_cuda_quirks_folders_in out options)
  set(plain "${options}")
  list(FILTER plain INCLUDE REGEX "^(-I|--include-path)")
  list(FILTER options INCLUDE REGEX "^(-isystem|--system-include)")
  list(APPEND plain ${options})
  list(TRANSFORM plain REPLACE "^(-I|--include-path|-isystem|--system-include)[ =]?(.*)$" "\\2")
  set(${out} "${plain}" PARENT_SCOPE)
endfunction()
