#include "games/core/support/files.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <thread>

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

std::string ExtensionOf(const std::filesystem::path& path)
{
    return Lowercase(PathToUtf8(path.extension())).erase(0, 1);
}

std::string ReadFile(const std::filesystem::path& path, std::size_t limitInMiB)
{
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        throw InputError(Message("this is a folder, not a file"));
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw InputError(Message("cannot open the file: %s", LastFailure()));

    const std::size_t limit = limitInMiB << 20U;
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && bytes.size() <= limit)
    {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (file.bad())
        throw InputError(Message("cannot read the file: %s", LastFailure()));
    if (bytes.size() > limit)
    {
        bytes.resize(limit);
        throw InputError(Message("the file is larger than the limit of %s MiB", limitInMiB),
                         1 + static_cast<int>(std::ranges::count(bytes, '\n')));
    }
    return bytes;
}

void RenamePatiently(const std::filesystem::path& from, const std::filesystem::path& to)
{
    for (int tries = 0; tries < 40; ++tries)
    {
        std::error_code error;
        std::filesystem::rename(from, to, error);
        if (!error)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    std::filesystem::rename(from, to);
}

void WriteFile(const std::filesystem::path& path, std::string_view content)
{
    // Renaming over a device or a pipe would replace it, so those are written directly.
    std::error_code ignored;
    const bool direct = std::filesystem::is_other(path, ignored);
    const std::filesystem::path draft = direct ? path : std::filesystem::path(path) += ".part";
    const auto fail = [&](const Message& cause) {
        if (!direct)
            std::filesystem::remove(draft, ignored);
        throw Failure(Message("cannot write %s: %s", PathToUtf8(path), cause));
    };

    std::ofstream file(draft, std::ios::binary);
    file << content;
    file.close();
    if (!file)
        fail(Verbatim(LastFailure()));
    try
    {
        if (!direct)
            RenamePatiently(draft, path);
    }
    catch (const std::filesystem::filesystem_error& error)
    {
        // The draft could be written, so it is the old file that is in the way.
        fail(std::filesystem::is_directory(path, ignored)
                 ? Verbatim(SystemCause(error.code()))
                 : Message("another program has it open, or it is read-only; close it there and try again"));
    }
}

std::filesystem::path UnusedFile(const std::filesystem::path& folder, const std::string& stem,
                                 const std::string& extension)
{
    for (int number = 1;; ++number)
        if (std::filesystem::path file = folder / (stem + std::to_string(number)).append(extension);
            !std::filesystem::exists(file))
            return file;
}

std::string FileStem(const std::string& text)
{
    constexpr std::size_t longest = 100;
    std::string name = Lowercase(text);
    std::ranges::replace_if(
        name, [](char byte) { return static_cast<unsigned char>(byte) < 0x80 && std::isalnum(byte) == 0; },
        ' ');
    name = Join(SplitWords(name), "-");
    name.resize(WholeCharactersIn(name, longest).size());

    // Windows keeps short names such as CON and LPT1 for devices.
    const bool mayBeDevice =
        name.size() <= 4 &&
        std::ranges::count(std::array{"con", "prn", "aux", "nul", "com", "lpt"}, name.substr(0, 3)) > 0;
    return name.empty() || mayBeDevice ? "level" + name : name;
}
