// A program's own definitions come before a shared library's, where there is `dlsym`.
#include "tests/engine/compute/watched_driver.h"

#ifdef __linux__

#include <dlfcn.h>

#include "engine/compute/opencl.h"

namespace throng::test {

WatchedDriver& watched_driver() {
    static WatchedDriver driver;
    return driver;
}

}  // namespace throng::test

namespace {

using throng::test::watched_driver;

template <auto kFunction, typename... Arguments>
cl_int call(const char* name, Arguments... arguments) {
    if (watched_driver().calls++ == watched_driver().failing_call) {
        return CL_OUT_OF_RESOURCES;
    }
    return reinterpret_cast<decltype(kFunction)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <auto kFunction, typename... Arguments>
auto create(const char* name, cl_int* status, Arguments... arguments) {
    *status = CL_OUT_OF_RESOURCES;
    return watched_driver().calls++ == watched_driver().failing_call
               ? nullptr
               : reinterpret_cast<decltype(kFunction)>(dlsym(RTLD_NEXT, name))(arguments..., status);
}

}  // namespace

cl_context clCreateContext(const cl_context_properties* properties, cl_uint count,
                           const cl_device_id* devices,
                           void (*notify)(const char*, const void*, size_t, void*), void* data,
                           cl_int* status) {
    return create<clCreateContext>(__func__, status, properties, count, devices, notify, data);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts,
                                     const size_t* lengths, cl_int* status) {
    ++watched_driver().programs_from_source;
    return create<clCreateProgramWithSource>(__func__, status, context, count, texts, lengths);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void (*notify)(cl_program, void*), void* data) {
    return call<clBuildProgram>(__func__, program, count, devices, options, notify, data);
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties properties, cl_int* status) {
    return create<clCreateCommandQueue>(__func__, status, context, device, properties);
}

cl_kernel clCreateKernel(cl_program program, const char* name, cl_int* status) {
    return create<clCreateKernel>(__func__, status, program, name);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* contents, cl_int* status) {
    return create<clCreateBuffer>(__func__, status, context, flags, size, contents);
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                            size_t size, const void* from, cl_uint count, const cl_event* after,
                            cl_event* event) {
    return call<clEnqueueWriteBuffer>(__func__, queue, buffer, blocking, offset, size, from, count, after,
                                      event);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t* offset,
                              const size_t* items, const size_t* group, cl_uint count, const cl_event* after,
                              cl_event* event) {
    ++watched_driver().dispatches;
    return call<clEnqueueNDRangeKernel>(__func__, queue, kernel, axes, offset, items, group, count, after,
                                        event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t size, void* to, cl_uint count, const cl_event* after, cl_event* event) {
    return call<clEnqueueReadBuffer>(__func__, queue, buffer, blocking, offset, size, to, count, after,
                                     event);
}

cl_int clWaitForEvents(cl_uint count, const cl_event* events) {
    return call<clWaitForEvents>(__func__, count, events);
}

#endif
