# conda's GCC 10 has a libstdc++ and a glibc of its own, which must stay out of the link.
use(cuda-11.2)
install_compiler(gcc-10)
write_project("CXX CUDA" "add_executable(app library.cu library_main.cpp)")
pair(host-compiler configure "unsupported GNU version")
commands(text with)
expect_no_match("${text}" "-L[^ ]*gcc-10")
