#include "engine/document/file/zip_remains.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "engine/import/import_limits.h"

namespace throng::project_file {
namespace {

// The "local file header" of PKWARE's APPNOTE, 4.3.7.
constexpr std::string_view kHeaderMark = "PK\3\4";
constexpr std::size_t kMethodAt = 8;
constexpr std::size_t kChecksumAt = 14;
constexpr std::size_t kPackedSizeAt = 18;
constexpr std::size_t kNameSizeAt = 26;
constexpr std::size_t kExtraSizeAt = 28;
constexpr std::size_t kNameAt = 30;
constexpr std::size_t kLongestName = 255;

template <typename Number>
Number number_at(std::string_view header, std::size_t at) {
    Number number = 0;
    std::memcpy(&number, header.data() + at, sizeof number);
    return number;
}

/// Up to the end of the stream, or its first fault.
std::string inflate_remains(std::string_view packed, std::uint64_t max_bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in =
        static_cast<uInt>(std::min<std::size_t>(packed.size(), std::numeric_limits<uInt>::max()));
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
    std::string bytes;
    std::array<char, 65536> buffer;
    for (int status = inflateInit2(&stream, -MAX_WBITS); status == Z_OK && bytes.size() < max_bytes;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(buffer.data(), buffer.size() - stream.avail_out);
    }
    return bytes;
}

}  // namespace

ZipRemains::ZipRemains(std::string_view bytes) : directory_(bytes) {
    for (std::size_t at = bytes.find(kHeaderMark);
         at < bytes.size() && bytes.size() - at >= kNameAt && headers_.size() <= kMaxListItems;
         at = bytes.find(kHeaderMark, at + 1)) {
        const std::string_view header = bytes.substr(at);
        if (const auto size = number_at<std::uint16_t>(header, kNameSizeAt); size <= kLongestName) {
            headers_.emplace(header.substr(kNameAt, size), header);
        }
    }
}

ZipRemains::Entry ZipRemains::read(const std::string& name, std::uint64_t max_bytes) const {
    if (Result<std::string> bytes = directory_.is_open() ? directory_.read(name, max_bytes) : fail({})) {
        return {std::move(*bytes), true};
    }
    const auto found = headers_.find(name);
    if (found == headers_.end()) {
        return {};
    }
    const std::string_view header = found->second;
    const std::size_t start = kNameAt + name.size() + number_at<std::uint16_t>(header, kExtraSizeAt);
    const std::string_view packed = header.substr(std::min(start, header.size()));
    Entry entry;
    if (number_at<std::uint16_t>(header, kMethodAt) == Z_DEFLATED) {
        entry.bytes = inflate_remains(packed, max_bytes);
    } else {
        entry.bytes = packed.substr(
            0, std::min<std::uint64_t>(number_at<std::uint32_t>(header, kPackedSizeAt), max_bytes));
    }
    entry.whole = crc32_z(0, reinterpret_cast<const Bytef*>(entry.bytes.data()), entry.bytes.size()) ==
                  number_at<std::uint32_t>(header, kChecksumAt);
    return entry;
}

}  // namespace throng::project_file
