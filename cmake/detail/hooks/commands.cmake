# Listens to four commands whose effect CMake keeps where no script can read it: the options given
# to add_definitions, and which include folders are system ones. Each call goes on unchanged.
#
# Contract: defining a function over a command leaves that command under its name with _ in front.

define_property(DIRECTORY PROPERTY _CUDA_QUIRKS_DEFINE_FLAGS INHERITED BRIEF_DOCS - FULL_DOCS -)
define_property(DIRECTORY PROPERTY _CUDA_QUIRKS_SYSTEM_FOLDERS INHERITED BRIEF_DOCS - FULL_DOCS -)

# Gives this directory its own copy of what it has inherited, which its parent may go on to change.
function(_cuda_quirks_inherit_notes)
  foreach(property IN ITEMS _CUDA_QUIRKS_DEFINE_FLAGS _CUDA_QUIRKS_SYSTEM_FOLDERS)
    get_property(_cuda_quirks_value DIRECTORY PROPERTY ${property})
    set_property(DIRECTORY PROPERTY ${property} "${_cuda_quirks_value}")
  endforeach()
endfunction()

# Notes a call of <command> with <arguments>.
function(_cuda_quirks_note_call command arguments)
  if(command MATCHES "definitions")
    list(FILTER arguments EXCLUDE REGEX "^[-/]D[A-Za-z_][A-Za-z0-9_]*(=.*)?$")
    _cuda_quirks_stray_options(flags)
    if(command MATCHES "^add")
      list(APPEND flags ${arguments})
    else()
      list(REMOVE_ITEM flags ${arguments} "")
    endif()
    set_property(DIRECTORY PROPERTY _CUDA_QUIRKS_DEFINE_FLAGS "${flags}")
    return()
  endif()
  set(owner DIRECTORY)
  if(command MATCHES "^target")
    list(POP_FRONT arguments target)
    set(owner TARGET "${target}")
    string(REGEX REPLACE "(^|;)INTERFACE;.*" "" arguments "${arguments}")
  else()
    _cuda_quirks_inherit_notes()
  endif()
  list(
    REMOVE_ITEM arguments
    SYSTEM
    BEFORE
    AFTER
    PRIVATE
    PUBLIC
    ""
  )
  list(TRANSFORM arguments PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/$]($|[^:])")
  set_property(${owner} APPEND PROPERTY _CUDA_QUIRKS_SYSTEM_FOLDERS "${arguments}")
endfunction()

# Stands in front of <command>, unless something else does already. The real one ends up three names
# down, out of the way of a project that defines a function over ours, or one that starts with _.
function(_cuda_quirks_listen_to command)
  if(COMMAND _${command} OR COMMAND __${command})
    return()
  endif()
  # A function keeps the diagnostics of its definition, and so would ignore a project that turns
  # this one off.
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 4.5)
    cmake_diagnostic(PUSH)
    cmake_diagnostic(SET CMD_NON_TARGET_DIRECTIVE IGNORE)
  endif()
  foreach(name IN ITEMS ${command} _${command} __${command})
    # Passes on references to the arguments, so that empty ones and ; arrive whole.
    function(${name})
      set(_cuda_quirks_call "")
      foreach(_cuda_quirks_index RANGE ${ARGC})
        if(_cuda_quirks_index LESS ARGC)
          string(APPEND _cuda_quirks_call " \"\${ARGV${_cuda_quirks_index}}\"")
        endif()
      endforeach()
      string(REGEX MATCH "[a-z].*" _cuda_quirks_command ${CMAKE_CURRENT_FUNCTION})
      cmake_language(EVAL CODE "___${_cuda_quirks_command}(${_cuda_quirks_call})")
      if(_cuda_quirks_command MATCHES "definitions" OR "SYSTEM" IN_LIST ARGV)
        _cuda_quirks_note_call(${_cuda_quirks_command} "${ARGV}")
      endif()
    endfunction()
  endforeach()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 4.5)
    cmake_diagnostic(POP)
  endif()
endfunction()
