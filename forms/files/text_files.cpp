#include "forms/files/text_files.h"

#include <wx/convauto.h>
#include <wx/string.h>

namespace
{
constexpr std::size_t kLargestLevelInMiB = 1;

/// A byte-order mark by itself is an empty text.
constexpr std::size_t kLongestMark = 3;

/// Says what a file is instead of text, if people are likely to try one of its kind.
Message WhyNoText(std::string_view bytes, const Message& otherwise)
{
    for (const std::string_view start : {"\x89PNG", "\xFF\xD8\xFF", "GIF8", "BM", "II*"})
        if (bytes.starts_with(start) || bytes.substr(0, 12).ends_with("WEBP"))
            return Message("this is a picture, which Formcade cannot read; it needs a text file");
    if (bytes.starts_with("PK\x03\x04"))
        return Message(
            "this is a zip file, a workbook or a document; unpack it, or save it as CSV or plain text");
    return bytes.starts_with("SQLite format")
               ? Message("this is a backup or a results file; it can only be merged")
               : otherwise;
}
}

std::string DecodeText(std::string_view bytes)
{
    std::string text = wxString(bytes.data(), wxConvAuto(wxFONTENCODING_CP1252), bytes.size()).utf8_string();
    if (text.empty() && bytes.size() > kLongestMark)
        throw InputError(
            WhyNoText(bytes,
                      Message("this is not a text file, or its encoding is unknown; save it as UTF-8")),
            1);
    if (text.find('\0') != std::string::npos)
        throw InputError(
            WhyNoText(
                bytes,
                Message(
                    "this is not a text file, or it is UTF-16 with no byte-order mark; save it as UTF-8")),
            1);
    return text;
}

std::string ReadTextFile(const std::filesystem::path& file, std::size_t limitInMiB)
{
    return DecodeText(ReadFile(file, limitInMiB));
}

Level ReadLevelFile(const GameType& type, const std::filesystem::path& file)
{
    const std::string bytes =
        ReadFile(file, type.ownFormat ? type.ownFormat->largestInMiB : kLargestLevelInMiB);
    const bool mayBeBinary = type.binaryFormat && ExtensionOf(file) == type.binaryFormat->extension;
    const std::optional<Level> binary = mayBeBinary ? type.binaryFormat->read(bytes) : std::nullopt;
    Level level = binary ? *binary : type.ParseLevel(DecodeText(bytes));
    if (level.name.empty())
        level.name = DecodeText(PathToUtf8(file.stem()));
    return level;
}

Level LoadPlayableLevel(const GameType& type, const std::filesystem::path& file)
{
    return NamingFile(file, [&] {
        Level level = ReadLevelFile(type, file);
        type.check(level).RequirePlayable();
        return level;
    });
}

std::vector<std::filesystem::path> LevelFilesIn(const std::filesystem::path& folder, const GameType& game)
{
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
        if (std::ranges::count(game.extensions, ExtensionOf(entry.path())) > 0)
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}
