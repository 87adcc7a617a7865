# Writes OUTPUT, a C++ file that defines AllResources() from FILES (relative to the working folder).
string(REPLACE "|" ";" files "${FILES}")
set(entries "")
list(LENGTH files count)
foreach(file IN LISTS files)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND entries "    {\"${file}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"games/core/support/resources.h\"
using namespace std::string_view_literals;
constexpr Resource kResources[${count}]{
${entries}};
std::span<const Resource> AllResources() { return kResources; }
")
