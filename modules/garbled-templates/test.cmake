# The silent forms, under ccache and in folders with awkward names.
use(cuda-11.8 gcc-11)
need_program(ccache ccache)
set(ENV{CCACHE_DIR} "${work}/ccache")
set(src "${work}/my sources é")
write_project(
  CUDA
  [[
add_executable(app garbled_silently.cu)
target_compile_options(app PRIVATE -Werror=all-warnings)
add_executable(bystander garbled_not.cu)
]]
)
list(APPEND lane "-DCMAKE_CUDA_COMPILER_LAUNCHER=${ccache}")
set(rest "line 31, Tag< .Kind.kind> base.Base::operator int")
configure(without)
build(without --target app)
run(without/app PRINTS "overload 0, calls 0, ${rest}")

# ccache has the wrong object now, and must not give it.
configure("wi th" QUIRKS)
build("wi th" PRINTS "garbled-templates: fixed: [^-]* in garbled_silently.cu" SILENT "warning")
run("wi th/app" PRINTS "overload 1, calls 10, ${rest}")
run("wi th/bystander")
expect_status("wi th" garbled-templates fixed probe)
report_entry(entry "wi th" garbled-templates)
expect_match("${entry}" "\"action\" : \"repair\"")
changed_sources(changed "wi th")
expect_equal("${changed}" garbled_silently.cu)

configure("wi th" QUIRKS)
build("wi th" SILENT "Building|Linking")
run("${ccache}" --zero-stats)
build("wi th" --clean-first --target app)
run("${ccache}" --print-stats PRINTS " cache_miss 0 ")
expect_status("wi th" garbled-templates fixed)
run("wi th/app" PRINTS "overload 1, calls 10")
