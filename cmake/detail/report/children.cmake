# Carries verdicts from a child configure, of try_compile or check_language, to its parent. A child
# cannot stop its parent, and what it prints may be thrown away.

# Leaves <verdict> as a file in the folder <parent>.
function(_cuda_quirks_tell_parent parent verdict)
  _cuda_quirks_fields(${verdict} quirk status evidence shown_by noted fix)
  _cuda_quirks_details(detail ${verdict})
  _cuda_quirks_fields("${fix}" warns)
  _cuda_quirks_last_values(host "${fix}" HOST_COMPILER "")
  _cuda_quirks_json_members(
    members
    quirk ${quirk} status ${status} evidence ${evidence} shown_by "${shown_by}" noted "${noted}"
    detail "${detail}" warns "${warns}" host "${host}"
  )
  string(MD5 name "${members}")
  _cuda_quirks_write("${parent}/${name}.json" "{${members}}\n")
endfunction()

# Sets <out> to the verdicts that children have left since the last call, and <out>_host to the host
# compiler that one of them picked, if any did.
function(_cuda_quirks_hear_children out)
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_glob(names "${work_dir}/children" "*.json")
  set(verdicts "")
  set(picked "")
  foreach(name IN LISTS names)
    file(READ "${work_dir}/children/${name}" text)
    file(REMOVE "${work_dir}/children/${name}")
    foreach(
      key
      IN
      ITEMS quirk status evidence shown_by noted detail warns host
    )
      string(JSON ${key} GET "${text}" ${key})
    endforeach()
    _cuda_quirks_record(fix warns "${warns}")
    _cuda_quirks_record(
      verdict
      quirk ${quirk} status ${status} evidence ${evidence} shown_by "${shown_by}" noted "${noted}"
      detail "${detail}" fix ${fix}
    )
    list(APPEND verdicts ${verdict})
    if(NOT host STREQUAL "")
      set(picked "${host}")
    endif()
  endforeach()
  set(${out} "${verdicts}" PARENT_SCOPE)
  set(${out}_host "${picked}" PARENT_SCOPE)
endfunction()
