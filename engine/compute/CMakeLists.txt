find_package(OpenCL REQUIRED)
throng_module(compute PUBLIC throng_crowd PRIVATE OpenCL::OpenCL)

set(kernels ${PROJECT_SOURCE_DIR}/kernels/pose_search)
throng_embed(throng_compute cpu_search_source ${kernels}/common.cl ${kernels}/cpu.cl)
throng_embed(throng_compute gpu_search_source ${kernels}/common.cl ${kernels}/gpu.cl)

set(kernels ${PROJECT_SOURCE_DIR}/kernels/poses)
throng_embed(throng_compute pose_kernels_source ${kernels}/common.cl ${kernels}/sampling.cl
    ${kernels}/inertialisation.cl ${kernels}/forward_kinematics.cl ${kernels}/retarget.cl ${kernels}/skinning.cl)
