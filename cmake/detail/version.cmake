# The one place that holds the version number.
set(CudaQuirks_VERSION 1.1.0)
