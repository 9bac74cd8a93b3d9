cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE locate
  SUMMARY "this Visual Studio does not have the toolkit's MSBuild files"
  WHERE "Visual Studio's generator, often with Build Tools or a toolkit that was installed first"
  REMEDY
    "Name the toolkit in a new build folder: -T \"cuda=%CUDA_PATH%\". If it lacks \
extras/visual_studio_integration, install that part, or use -G Ninja in an x64 Native Tools prompt."
  SIGNATURES
    "toolset: No CUDA toolset found"
    "integration: No CUDA Toolkit integration found in Visual Studio"
)
