// The enumerators and headers that CUDA 11.8 had. cufftXt.h reaches cufft.h by a quoted name.
#include <cuda_runtime_api.h>
#include <cufftXt.h>
#include <cusparse.h>
#include <stdio.h>
#ifdef __CUDACC__
#include <cuda_surface_types.h>
#include <cuda_texture_types.h>
#include <surface_functions.h>
#include <texture_fetch_functions.h>
#endif

int main(void) {
  const cufftResult codes[] = {CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR,
                               CUFFT_LICENSE_ERROR};
  const cusparseSpMVAlg_t vector[] = {CUSPARSE_MV_ALG_DEFAULT, CUSPARSE_COOMV_ALG,
                                      CUSPARSE_CSRMV_ALG1, CUSPARSE_CSRMV_ALG2};
  const cusparseSpMMAlg_t matrix[] = {CUSPARSE_MM_ALG_DEFAULT, CUSPARSE_COOMM_ALG1,
                                      CUSPARSE_COOMM_ALG2, CUSPARSE_COOMM_ALG3,
                                      CUSPARSE_CSRMM_ALG1};
  for (int index = 0; index < 3; ++index) printf("%d ", (int)codes[index]);
  for (int index = 0; index < 4; ++index) printf("%d ", (int)vector[index]);
  for (int index = 0; index < 5; ++index) printf("%d ", (int)matrix[index]);
  return 0;
}
