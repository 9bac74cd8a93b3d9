# tier2: all
use_windows()
copy_sources("${work}" kernel.cu)
at_prompt("nvcc -c kernel.cu" FAILS "Cannot find compiler")
expect_explained(msvc-not-found)
