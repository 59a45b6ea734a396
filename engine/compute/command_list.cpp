#include "engine/compute/command_list.h"

#include <algorithm>

namespace throng::opencl {

void CommandList::reserve(DeviceArray& array, std::size_t bytes, std::size_t kept) {
    if (!is_sound() || (array.buffer && bytes <= array.bytes)) {
        return;
    }
    // OpenCL has no empty buffers.
    const std::size_t size = std::max({bytes, array.bytes + array.bytes / 2, std::size_t{1}});
    Buffer larger(clCreateBuffer(context_, CL_MEM_READ_WRITE, size, nullptr, &status_));
    if (is_sound() && kept > 0) {
        status_ =
            clEnqueueCopyBuffer(queue_, array.buffer.get(), larger.get(), 0, 0, kept, 0, nullptr, nullptr);
    }
    if (is_sound()) {
        array = {std::move(larger), size};
    }
}

void CommandList::write(DeviceArray& array, std::span<const std::byte> bytes, std::size_t kept) {
    reserve(array, kept + bytes.size(), kept);
    if (is_sound() && !bytes.empty()) {
        status_ = clEnqueueWriteBuffer(queue_, array.buffer.get(), CL_FALSE, kept, bytes.size(), bytes.data(),
                                       0, nullptr, nullptr);
    }
}

void CommandList::read(const DeviceArray& array, std::span<std::byte> bytes) {
    if (is_sound() && !bytes.empty()) {
        cl_event event = nullptr;
        status_ = clEnqueueReadBuffer(queue_, array.buffer.get(), CL_FALSE, 0, bytes.size(), bytes.data(), 0,
                                      nullptr, &event);
        events_.emplace_back(event);
    }
}

void CommandList::run(cl_kernel kernel, std::initializer_list<const DeviceArray*> arguments, Range items,
                      Range group) {
    cl_uint index = 0;
    for (const DeviceArray* argument : arguments) {
        cl_mem memory = argument->buffer.get();
        status_ = is_sound() ? clSetKernelArg(kernel, index++, sizeof(cl_mem), &memory) : status_;
    }
    if (is_sound()) {
        cl_event event = nullptr;
        status_ = clEnqueueNDRangeKernel(queue_, kernel, items.size(), nullptr, items.data(), group.data(), 0,
                                         nullptr, &event);
        events_.emplace_back(event);
    }
}

cl_int CommandList::finish() {
    const cl_int finished = clFinish(queue_);
    status_ = is_sound() ? finished : status_;
    for (const Event& event : events_) {
        cl_event done = event.get();
        status_ = is_sound() ? clWaitForEvents(1, &done) : status_;
    }
    events_.clear();
    return status_;
}

}  // namespace throng::opencl
