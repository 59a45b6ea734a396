#include "engine/document/file/zip_archive.h"

#include <fmt/core.h>
#include <zip.h>

#include <array>

namespace throng::project_file {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

ZipSource source_of(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

/// The archive takes a reference of its own to the source.
zip_t* open_archive(const ZipSource& source, int flags) {
    zip_t* archive = source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr;
    if (archive != nullptr) {
        zip_source_keep(source.get());
    }
    return archive;
}

bool add_entry(zip_t* archive, const ZipEntry& entry) {
    constexpr zip_uint16_t kFirstOfJanuary1980 = 0x21;
    constexpr zip_uint32_t kOrdinaryFile = 0100644U << 16;
    const ZipSource source = source_of(entry.bytes);
    const zip_int64_t index = zip_file_add(archive, entry.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        return false;
    }
    zip_source_keep(source.get());
    return zip_set_file_compression(archive, index, entry.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 4) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kOrdinaryFile) == 0 &&
           zip_file_set_dostime(archive, index, 0, kFirstOfJanuary1980, 0) == 0;
}

}  // namespace

Result<std::string> write_zip(std::span<const ZipEntry> entries) {
    const ZipSource output = source_of({});
    zip_t* archive = open_archive(output, ZIP_TRUNCATE);
    bool sound = archive != nullptr;
    for (const ZipEntry& entry : entries) {
        sound = sound && add_entry(archive, entry);
    }
    zip_stat_t status{};
    if (!sound || zip_close(archive) != 0) {
        zip_discard(archive);
    } else if (zip_source_stat(output.get(), &status) == 0 && zip_source_open(output.get()) == 0) {
        std::string bytes(status.size, '\0');
        if (zip_source_read(output.get(), bytes.data(), bytes.size()) == std::ssize(bytes)) {
            return bytes;
        }
    }
    return fail("The project cannot be packed.", "Close other programs to free memory, and save again.");
}

ZipReader::ZipReader(std::string_view bytes)
    : archive_(open_archive(source_of(bytes), ZIP_RDONLY), zip_discard) {}

bool ZipReader::unpacks_to_more_than(std::uint64_t bytes) const {
    zip_stat_t status{};
    for (zip_uint64_t index = 0; zip_stat_index(archive_.get(), index, 0, &status) == 0; ++index) {
        if (status.size > bytes) {
            return true;
        }
        bytes -= status.size;
    }
    return false;
}

Result<std::string> ZipReader::read(const std::string& name, std::uint64_t max_bytes) const {
    zip_stat_t status{};
    if (zip_stat(archive_.get(), name.c_str(), 0, &status) != 0) {
        return fail(fmt::format("Its entry {} is missing.", name), {});
    }
    if (status.size > max_bytes) {
        return fail(
            fmt::format("Its entry {} unpacks to more than the limit of {} MiB.", name, max_bytes >> 20), {});
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), status.index, 0), zip_fclose);
    std::string bytes;
    std::array<char, 65536> buffer;
    // The stated size may be false, and the checksum is tested only by reading to the end.
    for (zip_int64_t count = 1; count != 0;) {
        count = file ? zip_fread(file.get(), buffer.data(), buffer.size()) : -1;
        if (count < 0 || bytes.size() + count > status.size) {
            return fail(fmt::format("Its entry {} is garbled.", name), {});
        }
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

}  // namespace throng::project_file
