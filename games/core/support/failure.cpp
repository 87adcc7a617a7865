#include "games/core/support/failure.h"

#include "games/core/support/files.h"
#include "games/core/support/text.h"

#ifdef _WIN32
#include <array>
#include <boost/nowide/convert.hpp>
#include <boost/winapi/error_handling.hpp>
#endif

std::string SystemCause(const std::error_code& error)
{
#ifdef _WIN32
    // The standard library words it in the ANSI code page, and not at all if the text has a gap for a name.
    namespace api = boost::winapi;
    std::array<wchar_t, 1024> text{};
    if (error.category() == std::system_category() &&
        api::FormatMessageW(api::FORMAT_MESSAGE_FROM_SYSTEM_ | api::FORMAT_MESSAGE_IGNORE_INSERTS_, nullptr,
                            static_cast<api::DWORD_>(error.value()), 0, text.data(),
                            static_cast<api::DWORD_>(text.size()), nullptr) > 0)
    {
        const std::string cause =
            Join(SplitWords(ReplaceAll(boost::nowide::narrow(text.data()), "%1", "it")), " ");
        return cause.substr(0, cause.find_last_not_of('.') + 1);
    }
#endif
    return error.message();
}

Message CauseOf(const std::exception& error)
{
    if (const auto* failure = dynamic_cast<const Failure*>(&error))
        return failure->Cause();
    if (const auto* failure = dynamic_cast<const std::filesystem::filesystem_error*>(&error))
        return Verbatim(PathToUtf8(failure->path1()) + ": " + SystemCause(failure->code()));
    return Verbatim(error.what());
}
