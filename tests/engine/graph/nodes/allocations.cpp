#include "tests/engine/graph/nodes/allocations.h"

#include <atomic>
#include <cstdlib>
#include <memory>
#include <new>

namespace {

std::atomic<std::size_t> count{0};
std::atomic<std::size_t> total_bytes{0};

}  // namespace

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++count;
    total_bytes += bytes;
    return std::malloc(bytes == 0 ? 1 : bytes);
}

void* operator new(std::size_t bytes) {
    void* memory = operator new(bytes, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

// An aligned block lies within a plain one, whose address is kept just before it.
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    const auto align = static_cast<std::size_t>(alignment);
    std::size_t room = bytes + align;
    void* const plain = operator new(room + sizeof(void*));
    void* aligned = static_cast<void**>(plain) + 1;
    std::align(align, bytes, aligned, room);
    static_cast<void**>(aligned)[-1] = plain;
    return aligned;
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory != nullptr ? static_cast<void**>(memory)[-1] : nullptr);
}

void operator delete(void* memory, std::size_t /*bytes*/, std::align_val_t alignment) noexcept {
    operator delete(memory, alignment);
}

namespace throng::test {

std::size_t allocations() {
    return count;
}

std::size_t allocated_bytes() {
    return total_bytes;
}

}  // namespace throng::test
