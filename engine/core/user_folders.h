#pragma once

#include <cstdlib>
#include <filesystem>

namespace throng {

/// A path below the folder that an environment variable names. Empty where that is unset or not absolute.
inline std::filesystem::path below_variable(const char* variable, const char* relative) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(std::filesystem::path(variable).c_str());
    const std::filesystem::path folder = value != nullptr ? value : L"";
#else
    const char* value = std::getenv(variable);
    const std::filesystem::path folder = value != nullptr ? value : "";
#endif
    return folder.is_absolute() ? folder / relative : std::filesystem::path();
}

}  // namespace throng
