# tier2: all
use(cuda-12.4 glm)
write_project(
  CUDA
  "include_directories(\"${tools}/glm/usr/include\")\nadd_library(old OBJECT old.cu)
add_library(plain OBJECT plain.cu)"
)
set(text "#include <glm/vec3.hpp>\nglm::vec3 origin;\n")
file(WRITE "${src}/old.cu" "#define GLM_FORCE_CUDA\n${text}")
file(WRITE "${src}/plain.cu" "#include <cuda.h>\n#define GLM_FORCE_CUDA\n${text}")
pair(lost-includes build "GLM requires CUDA")
expect_bystander(plain plain.cu)
