#pragma once

#include <string>
#include <string_view>

namespace throng {

/// The text of a file under resources/engines, by its path there. It must be one that exists.
std::string engine_file(std::string_view path);

}  // namespace throng
