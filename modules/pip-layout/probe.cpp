extern "C" int cudaDeviceSynchronize();
int main() { return cudaDeviceSynchronize(); }
