#include "games/core/support/files.h"

#include "games/core/support/input_error.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace
{
std::string LastFailure()
{
    return std::generic_category().message(errno);
}
}

std::filesystem::path PathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

std::string PathToUtf8(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string ReadFile(const std::filesystem::path& path, std::size_t limitInMiB)
{
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        throw InputError("this is a folder, not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw InputError("cannot open the file: " + LastFailure());

    const std::size_t limit = limitInMiB << 20U;
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && bytes.size() <= limit)
    {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (file.bad())
        throw InputError("cannot read the file: " + LastFailure());
    if (bytes.size() > limit)
    {
        bytes.resize(limit);
        throw InputError("the file is larger than the limit of " + std::to_string(limitInMiB) + " MiB",
                         1 + static_cast<int>(std::ranges::count(bytes, '\n')));
    }
    return bytes;
}

void WriteFile(const std::filesystem::path& path, std::string_view content)
{
    // Renaming over a device or a pipe would replace it, so those are written directly.
    std::error_code error;
    const bool direct = std::filesystem::is_other(path, error);
    std::filesystem::path draft = path;
    if (!direct)
        draft += ".part";

    std::ofstream file(draft, std::ios::binary);
    file << content;
    file.close();
    error = file ? std::error_code() : std::error_code(errno, std::generic_category());
    if (file && !direct)
        std::filesystem::rename(draft, path, error);
    if (file && !error)
        return;

    const std::string cause = error.message();
    if (!direct)
        std::filesystem::remove(draft, error);
    throw std::runtime_error("cannot write " + PathToUtf8(path) + ": " + cause);
}
