// The list in which a pupil picks their name.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

#include <wx/choice.h>

class PupilChoice : public wxChoice
{
public:
    PupilChoice(wxWindow* parent, AppContext& context, std::function<void()> onChange);

    /// It lists the class, or without a class list, those who have played here.
    void Fill(const std::optional<Contest>& contest);
    /// With a class list, asks for the name unless one has been picked in this window, as the last pupil's
    /// stays on a shared PC. With none, only a guest is asked, and only if `needsName`. Returns false if that
    /// is cancelled.
    bool Confirm(bool needsName);

private:
    bool Pick(std::size_t index);

    AppContext& m_context;
    std::function<void()> m_onChange;
    std::vector<PlayerName> m_class;
    std::vector<PlayerName> m_listed;  ///< The last item is no name, but asks for one.
    std::string m_pickedKey;
};
