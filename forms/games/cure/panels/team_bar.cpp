#include "forms/games/cure/panels/team_bar.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/prospect.h"

#include <wx/sizer.h>
#include <wx/tglbtn.h>

namespace cure
{
namespace
{
wxString TeamText(const ResponseGame& game, std::size_t index)
{
    const Team& team = game.GetTeams().All()[index];
    const wxString country = CountryName(game, team.country);
    if (team.IsUnderWay(game.Day()))
        return wxString::Format(_("%zu: to %s"), index + 1, country);
    if (game.IsFree(index))
        return wxString::Format(_("Team %zu is free"), index + 1);
    if (const std::optional<int> days = DaysToStampOut(game, team.country))
        return Worded(Message(Plural("%2$s: %1$s day, %3$s", "%2$s: %1$s days, %3$s"), *days, index + 1,
                              country.utf8_string()));
    return wxString::Format(_("%zu: stuck in %s"), index + 1, country);
}
}

TeamBar::TeamBar(wxWindow* parent, Commander& commander) : PlainPanel(parent), m_commander(commander)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (std::size_t team = 0; wxToggleButton * &button : m_buttons)
    {
        button = new wxToggleButton(this, wxID_ANY, "0", wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
        button->SetName(wxString::Format("team %zu", team + 1));
        button->SetFont(SmallFont(*this));
        button->SetMinSize({1, button->GetBestSize().y});
        button->Bind(wxEVT_TOGGLEBUTTON, [this, team](wxCommandEvent& event) {
            m_commander.TakeInHand(event.IsChecked() ? std::optional(team) : std::nullopt);
        });
        row->Add(button, wxSizerFlags(1).Border(wxLEFT | wxTOP, FromDIP(3)));
        ++team;
    }
    SetSizer(row);
}

void TeamBar::ShowGame(const ResponseGame& game)
{
    constexpr std::size_t longest = 27;
    for (std::size_t team = 0; wxToggleButton * button : m_buttons)
    {
        const bool isHired = team < game.GetTeams().All().size();
        const wxString text =
            isHired ? TeamText(game, team) : wxString::Format(_("Team %zu: not bought"), team + 1);
        UpdateLabel(*button, text.length() > longest ? text.Left(longest - 1) + L"…" : text);
        button->Enable(isHired && m_commander.IsInCommand());
        if (const bool isInHand = m_commander.TeamInHand() == team++; button->GetValue() != isInHand)
            button->SetValue(isInHand);
    }
}
}
