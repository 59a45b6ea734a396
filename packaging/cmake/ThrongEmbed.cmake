# Run as a script: writes OUTPUT, a C++ file that defines `std::string_view throng::NAME()`
# to return the text of the files in INPUTS, one after another.
set(bytes "")
foreach(input ${INPUTS})
    file(READ ${input} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
    string(APPEND bytes "${characters}\n")
endforeach()
file(WRITE ${OUTPUT} "#include <string_view>

namespace throng {
std::string_view ${NAME}() {
    static constexpr char kText[] = {${bytes} 0};
    return {kText, sizeof kText - 1};
}
}
")
