find_package(OpenCL REQUIRED)
throng_module(compute PUBLIC throng_matching PRIVATE OpenCL::OpenCL)

set(kernels ${PROJECT_SOURCE_DIR}/kernels/pose_search)
throng_embed(throng_compute cpu_search_source ${kernels}/common.cl ${kernels}/cpu.cl)
throng_embed(throng_compute gpu_search_source ${kernels}/common.cl ${kernels}/gpu.cl)
