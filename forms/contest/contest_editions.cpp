#include "forms/contest/contest_editions.h"

#include "db/contests/contest_store.h"
#include "forms/contest/contest_files.h"
#include "forms/play/contest_places.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"

std::optional<Contest> EditionInFile(wxWindow* parent, AppContext& context, const Contest& own)
{
    const std::filesystem::path file = ContestPlaces(context.GetSettings(), own.id).File();
    if (file.empty())
        return std::nullopt;
    try
    {
        Contest latest = RunAside(parent, [&] { return LoadContestFile(file, context.Games()); });
        if (latest.id == own.id && !IsSameEdition(latest, own))
            return latest;
    }
    catch (const InputError&)  // it may have been on a stick that has gone
    {
    }
    return std::nullopt;
}

std::optional<Contest> TeachersOwnEdition(AppContext& context, const Contest& opened)
{
    if (!ContestPlaces(context.GetSettings(), opened.id).IsTeachers())
        return std::nullopt;
    try
    {
        Contest own = ContestStore(context.GetDatabase(), context.Games()).Load(opened.id);
        if (!IsSameEdition(own, opened))
            return own;
    }
    catch (const Failure&)  // it has been taken off the list, or nothing can be read
    {
    }
    return std::nullopt;
}

bool PrefersFilesEdition(wxWindow* parent, const Contest& own)
{
    return Confirm(parent,
                   wxString::Format(
                       _("The file of %s differs from the contest on this PC. Unless you changed "
                         "it yourself, keep yours, and put it back with File > Save a Copy of the Contest."),
                       ToWx(own.label)),
                   _("&Take the File's"), _("&Keep Mine"));
}
