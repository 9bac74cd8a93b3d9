use(cuda-12.4)
write_project(
  CUDA
  [[
add_executable(app kernel.cu)
target_compile_options(app PRIVATE "SHELL:-isystem /usr/include")
]]
)
pair(isystem-usr-include build "(math|stdlib).h: No such file")
file(REMOVE_RECURSE "${work}/with" "${work}/without")
pair(
  isystem-usr-include configure "(math|stdlib).h: No such file"
  "-DCMAKE_CUDA_FLAGS=-isystem=/usr/include/"
)
