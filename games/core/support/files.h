// Reading and writing whole files, with errors that a user can act on.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

std::filesystem::path PathFromUtf8(std::string_view text);
std::string PathToUtf8(const std::filesystem::path& path);
/// In lower case, without the dot.
std::string ExtensionOf(const std::filesystem::path& path);

/// Throws InputError if the file cannot be read or is over the limit, reading no further than that.
std::string ReadFile(const std::filesystem::path& path, std::size_t limitInMiB);

/// Windows refuses to replace a file while another process, or a virus scanner, so much as looks at it. This
/// tries for a while before it throws.
void RenamePatiently(const std::filesystem::path& from, const std::filesystem::path& to);

/// Writes beside the file and then renames, so that a failure leaves the old content whole.
void WriteFile(const std::filesystem::path& path, std::string_view content);

/// The first of STEM1, STEM2 and so on, with the extension, that the folder does not hold.
std::filesystem::path UnusedFile(const std::filesystem::path& folder, const std::string& stem,
                                 const std::string& extension);

/// For a file that is named after a user's text: a name, with no extension, that is safe on Windows and
/// Linux.
std::string FileStem(const std::string& text);
