# A mistake in a declaration is an error that names it.
set(
  good
  [[
cuda_quirks_define(API 1 KIND automatic STAGE source SUMMARY s REMEDY r
  AFTER host-flags SELECT hook)
cuda_quirks_affects(compiler nvcc cuda 11..13)
cuda_quirks_reproducer(probe.cu FAILS_WITH x INCLUDING "<a.h>" CONFIRM compile)
cuda_quirks_fix(DEFINE A INCLUDE_FIRST . SAYS y)
function(hook case)
endfunction()
]]
)
file(
  WRITE "${work}/load.cmake"
  "include(\"${root}/cmake/CudaQuirks.cmake\")\n_cuda_quirks_settings(out)"
)
set(load "${cmake}" "-DCUDA_QUIRKS_PATH=${work}/quirks" -P load.cmake)
write_quirk(mine "${good}" "")
run(${load})

# Checks that the declaration with <wrong> in the place of <right> fails with <error>.
function(expect_mistake right wrong error)
  string(REPLACE "${right}" "${wrong}" text "${good}")
  write_quirk(mine "${text}" "")
  run(${load} FAILS "CudaQuirks: mine.*${error}")
endfunction()

expect_mistake(SUMMARY SUMARY "'SUMARY'. Valid keywords")
expect_mistake(SELECT SELCT "'SELCT'")
expect_mistake(CONFIRM CONFRIM "'CONFRIM'")
expect_mistake(INCLUDE_FIRST INCLUDE_FRIST "'INCLUDE_FRIST'")
expect_mistake("API 1" "API 2" "API '2'")
expect_mistake(automatic automatc "KIND 'automatc'")
expect_mistake(source sorce "STAGE 'sorce'")
expect_mistake("REMEDY r" "" "lacks REMEDY")
expect_mistake("cuda 11" "cudda 11" "fact 'cudda'")
expect_mistake(11..13 11-13 "'11-13' for cuda")
expect_mistake(host-flags host-flag "'host-flag', which is not a quirk")
expect_mistake(probe.cu prob.cu "'prob.cu', which is not in")
expect_mistake("FIRST ." "FIRST overlay" "'overlay', which is not in")
expect_mistake("SELECT hook" "SELECT hok" "hook 'hok'")
expect_mistake("SAYS y" "" "lacks SAYS")

write_quirk(mine "${good}" "")
write_quirk(host-flags "${good}" "")
run(${load} FAILS "'host-flags' is a duplicate")
run("${cmake}" -DCUDA_QUIRKS_PATH=nowhere -P load.cmake FAILS "'nowhere'.*is not a folder")
