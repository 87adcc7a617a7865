# Writes BUILD/resource_data.cpp, which defines AllResources() from FILES. Each is named by its path under BUILD or SOURCE.
string(REPLACE "|" ";" files "${FILES}")
set(entries "")
list(LENGTH files count)
foreach(file IN LISTS files)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(REPLACE "${BUILD}/" "" name "${file}")
    string(REPLACE "${SOURCE}/" "" name "${name}")
    string(APPEND entries "    {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${BUILD}/resource_data.cpp" "#include \"games/core/support/resources.h\"
using namespace std::string_view_literals;
constexpr Resource kResources[${count}]{
${entries}};
std::span<const Resource> AllResources() { return kResources; }
")
