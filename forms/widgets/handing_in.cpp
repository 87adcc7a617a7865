#include "forms/widgets/handing_in.h"

#include "db/contests/hand_in.h"
#include "forms/widgets/waiting.h"
#include "games/core/support/files.h"

#include <wx/utils.h>

Workstation ThisWorkstation()
{
    return {wxGetHostName().utf8_string(), wxGetUserId().utf8_string()};
}

std::filesystem::path WriteHandIn(wxWindow* parent, AppContext& context, const Contest& contest,
                                  const PlayerName& player, const std::filesystem::path& folder)
{
    Settings& settings = context.GetSettings();
    const std::string token = settings.Get("hand_in_token").value_or(NewUid());
    settings.Set("hand_in_token", token);
    const Workstation here = ThisWorkstation();
    std::filesystem::path file = folder / HandInName(contest, player, here, token);
    RunAside(parent, [&] {  // a network's folder may take long to answer
        // Only the last part, or a stick that has been pulled out would become a folder on the disk.
        if (std::error_code error; !std::filesystem::create_directory(folder, error) && error)
            throw InputError(
                Message("cannot make the folder %s: %s", PathToUtf8(folder), SystemCause(error)));
        HandIn(context.GetDatabase(), contest, player, here, file);
    });
    return file;
}
