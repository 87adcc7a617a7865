#include "forms/launcher/player_row.h"

#include "forms/widgets/name_dialog.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/dcclient.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/tglbtn.h>

PlayerRow::PlayerRow(wxWindow* parent, AppContext& context, std::function<void()> onChange)
    : m_context(context), m_onChange(std::move(onChange)), m_sizer(new wxBoxSizer(wxHORIZONTAL))
{
    m_sizer->Add(new wxStaticText(parent, wxID_ANY, _("Playing now:")),
                 wxSizerFlags().CentreVertical().Border(wxRIGHT));
    for (std::size_t index = 0; index < m_buttons.size(); ++index)
    {
        wxToggleButton* button = m_buttons.at(index) = new wxToggleButton(parent, wxID_ANY, " ");
        button->Hide();
        button->Bind(wxEVT_TOGGLEBUTTON, [this, index](wxCommandEvent&) {
            m_context.Player().SwitchTo(m_players.at(index));
            m_context.JudgeStars();
            m_onChange();
        });
        m_sizer->Add(button, wxSizerFlags().Expand().Border(wxRIGHT));
    }
    m_sizer->AddStretchSpacer();
    m_newName = new wxButton(parent, wxID_ANY, " ");
    m_newName->SetName("new player");
    m_newName->Bind(wxEVT_BUTTON, [this, parent](wxCommandEvent&) {
        if (AskPlayerName(parent, m_context))
            m_named = m_context.Player().Name().Key();
        m_onChange();
    });
    m_sizer->Add(m_newName);
}

void PlayerRow::Reload()
{
    const PlayerName current = m_context.Player().Name();
    std::vector<PlayerName> candidates = RecentPlayers(m_context, static_cast<int>(m_buttons.size()));
    candidates.insert(candidates.begin(), current);
    // One who has just been named has no score yet.
    std::ranges::copy_if(std::exchange(m_players, {}), std::back_inserter(candidates),
                         [&](const PlayerName& each) { return each.Key() == m_named; });
    for (const PlayerName& each : candidates)
        if (m_players.size() < m_buttons.size() &&
            std::ranges::count(m_players, each.Key(), &PlayerName::Key) == 0)
            m_players.push_back(each);
    std::ranges::sort(m_players, {}, &PlayerName::Key);

    for (std::size_t index = 0; index < m_buttons.size(); ++index)
    {
        wxToggleButton& button = *m_buttons.at(index);
        button.Show(index < m_players.size());
        if (!button.IsShown())
            continue;
        const bool isCurrent = m_players[index].Key() == current.Key();
        button.SetValue(isCurrent);
        button.SetName(isCurrent ? "player" : "other player");
        button.SetFont(isCurrent ? m_newName->GetFont().Bold() : m_newName->GetFont());
        UpdateLabel(button,
                    wxControl::Ellipsize(ToWx(m_players[index].Text()), wxClientDC(&button), wxELLIPSIZE_END,
                                         button.FromDIP(90), wxELLIPSIZE_FLAGS_NONE));
    }
    if (const wxString label = m_context.Player().IsGuest() ? _("Type Your &Name...") : _("&New Player...");
        label != m_newName->GetLabel())
        m_newName->SetLabel(label);
    m_newName->GetParent()->Layout();
    // Windows moves a button by copying its pixels, which are another's if the two overlapped.
    for (wxToggleButton* button : m_buttons)
        button->Refresh();
}
