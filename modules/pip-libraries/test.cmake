# variants: pip-13.0 pip-13.5
# tier2: pip-13.5
use_wheels(${variant})
write_project(
  CXX
  "add_executable(app runtime_version.cpp)
target_include_directories(app PRIVATE \"${toolkit}/include\")
target_link_directories(app PRIVATE \"${toolkit}/lib\")
target_link_libraries(app cudart \${MORE})
add_executable(bystander runtime_version.cpp)
target_include_directories(bystander PRIVATE \"${toolkit}/include\")
target_link_libraries(bystander \"${toolkit}/lib/libcudart.so.13\")"
)
pair(pip-libraries build "cannot find -lcudart")
run(ninja -C with -t commands bystander SILENT "cuda-quirks/pip")
configure(with -DMORE=cublas PRINTS "lacks nvidia-cublas, for app. Run: pip install \
'cuda-toolkit.cublas.==13"
)
