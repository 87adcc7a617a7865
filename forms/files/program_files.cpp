#include "forms/files/program_files.h"

#include "games/core/support/failure.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <span>
#include <wx/filefn.h>

namespace
{
#ifdef _WIN32
constexpr std::array kPythons{"py.exe", "python.exe"};
constexpr std::array kJavas{"java.exe"};

std::string AsOneWord(const std::string& text)
{
    return '"' + text + '"';  // no file's name has a quotation mark
}
#else
constexpr std::array kPythons{"python3"};
constexpr std::array kJavas{"java"};

std::string AsOneWord(const std::string& text)
{
    return "'" + ReplaceAll(text, "'", R"('\'')") + "'";
}
#endif

/// The first of them that is on the PATH.
std::string Installed(std::span<const char* const> names, const Message& advice)
{
    wxPathList folders;
    folders.AddEnvList("PATH");
    for (const char* name : names)
        if (const wxString found = folders.FindAbsoluteValidPath(name); !found.empty())
            return AsOneWord(found.utf8_string());
    throw InputError(advice);
}

bool IsExecutable(const std::filesystem::path& file)
{
#ifdef _WIN32
    return ExtensionOf(file) == "exe";
#else
    // On a memory stick every file may be run, so the permission alone does not tell.
    std::string start(4, ' ');
    std::ifstream(file).read(start.data(), std::ssize(start));
    return wxIsExecutable(wxString::FromUTF8(PathToUtf8(file))) &&
           (start.starts_with("#!") || start == "\177ELF");
#endif
}
}

bool NeedsInterpreter(const std::filesystem::path& file)
{
    return ExtensionOf(file) == "py" || ExtensionOf(file) == "jar";
}

bool IsProgramFile(const std::filesystem::path& file)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) && (NeedsInterpreter(file) || IsExecutable(file));
}

Program ProgramInFile(const std::filesystem::path& file)
{
    if (!IsProgramFile(file))
        throw InputError(Message("%s is not a Python program, a .jar or an executable. If it is a program, "
                                 "type the command that starts it",
                                 Quoted(PathToUtf8(file.filename()))));
    const std::filesystem::path whole = std::filesystem::absolute(file);
    std::string interpreter;
    if (ExtensionOf(file) == "py")
        interpreter = Installed(kPythons, Message("Python was not found on this computer. Install it from "
                                                  "python.org, and then start Formcade again")) +
                      " ";
    else if (ExtensionOf(file) == "jar")
        interpreter = Installed(kJavas, Message("Java was not found on this computer. Install it, and then "
                                                "start Formcade again")) +
                      " -jar ";
    return {interpreter + AsOneWord(PathToUtf8(whole)), whole.parent_path()};
}

std::vector<std::filesystem::path> ProgramFilesIn(const std::filesystem::path& folder)
{
    std::error_code error;
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, error))
        if (!PathToUtf8(file.filename()).starts_with('.') && IsProgramFile(file))  // a Mac leaves "._anna.py"
            files.push_back(file);
    if (error)
        throw InputError(Message("cannot read the folder %s: %s", PathToUtf8(folder), SystemCause(error)));
    if (files.empty())
        throw InputError(Message("the folder %s holds no .py, .jar or executable", PathToUtf8(folder)));
    std::ranges::sort(files);
    return files;
}

Message PassedOverIn(const std::filesystem::path& folder)
{
    std::error_code ignored;
    std::vector<std::string> names;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, ignored))
        if (const std::string name = PathToUtf8(file.filename());
            !name.starts_with('.') && name != "__pycache__" && !IsProgramFile(file))
            names.push_back(name);
    std::ranges::sort(names);
    return names.empty()
               ? Message()
               : Message("These are not programs, and do not play: %s", Printable(Join(names, ", "), 200));
}
