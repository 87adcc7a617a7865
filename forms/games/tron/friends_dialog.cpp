#include "forms/games/tron/friends_dialog.h"

#include "forms/game_form/more_dialog.h"
#include "forms/games/tron/lineup.h"
#include "forms/games/tron/tron_painter.h"
#include "forms/play/color_contrast.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"
#include "games/tron/tron_type.h"

#include <set>
#include <wx/button.h>
#include <wx/clrpicker.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace tron
{
namespace
{
Rgb RgbOf(const wxColour& color)
{
    return {color.Red(), color.Green(), color.Blue()};
}
}

FriendsDialog::FriendsDialog(wxWindow* parent, AppContext& context, Choice current, Palette& palette)
    : wxDialog(parent, wxID_ANY, _("Play with Friends")), m_context(context), m_choice(std::move(current)),
      m_palette(palette)
{
    m_choice.options[PilotOption(0).key] = m_choice.options[PilotOption(1).key] = "person";
    auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(10, 6)));
    grid->AddGrowableCol(1);
    for (std::size_t rider = 0; rider < m_rows.size(); ++rider)
        AddRiderRow(*grid, rider);
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_MORE, _("&More...")), wxSizerFlags().DoubleBorder(wxLEFT));
    buttons->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags(1));
    FindWindow(wxID_OK)->SetLabel(_("&Play"));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().Expand().DoubleBorder());
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
    SetSizer(column);
    ShowRiders();
    CentreOnParent();
    Bind(wxEVT_BUTTON, &FriendsDialog::OnPlay, this, wxID_OK);
    Bind(wxEVT_BUTTON, &FriendsDialog::OnMore, this, wxID_MORE);
}

void FriendsDialog::AddRiderRow(wxSizer& grid, std::size_t rider)
{
    RiderRow& row = m_rows.at(rider);
    row.keys =
        new wxStaticText(this, wxID_ANY,
                         wxString::Format(_("Rider %zu (%s):"), rider + 1,
                                          Worded(m_context.Keys().SteeringText(static_cast<int>(rider)))));
    row.name = new wxTextCtrl(this, wxID_ANY, ToWx(RiderName(m_context, rider).Text()), wxDefaultPosition,
                              FromDIP(wxSize(180, -1)));
    row.name->SetName(ToWx(NameSetting(rider)));
    row.color = new wxColourPickerCtrl(this, wxID_ANY, m_palette[kTrailColors.at(rider)]);
    SetSpokenName(*row.name, wxString::Format(_("Name of rider %zu"), rider + 1));
    SetSpokenName(*row.color->GetPickerCtrl(), wxString::Format(_("Trail colour of rider %zu"), rider + 1));
    grid.Add(row.keys, wxSizerFlags().CentreVertical());
    grid.Add(row.name, wxSizerFlags().Expand());
    grid.Add(row.color, wxSizerFlags().CentreVertical());
}

void FriendsDialog::ShowRiders()
{
    const Options options = TronType().CompleteOptions(m_choice.options);
    for (std::size_t rider = 0; const auto& [keys, name, color] : m_rows)
    {
        for (wxWindow* control : std::array<wxWindow*, 3>{keys, name, color})
            control->Show(rider < RiderCount(options));
        name->Enable(keys->IsShown() && PilotOf(options, rider++) == Pilot::Person);
    }
    GetSizer()->SetSizeHints(this);
}

std::optional<Choice> FriendsDialog::Ask()
{
    m_rows.front().name->SetFocus();
    return ShowModal() == wxID_OK ? std::optional(m_choice) : std::nullopt;
}

void FriendsDialog::OnMore(wxCommandEvent& /*event*/)
{
    m_choice = MoreDialog(this, m_context, TronType(), m_choice).Ask().value_or(m_choice);
    ShowRiders();
}

void FriendsDialog::RequireDistinctColors(std::size_t riders) const
{
    const auto colorOf = [&](std::size_t rider) { return RgbOf(m_rows.at(rider).color->GetColour()); };
    for (std::size_t rider = 0; rider < riders; ++rider)
    {
        for (std::size_t other = 0; other < rider; ++other)
            if (LookAlike(colorOf(rider), colorOf(other)))
                throw InputError(Message("the trail colours of riders %s and %s are too alike to tell apart; "
                                         "choose another for one of them",
                                         other + 1, rider + 1));
        if (LookAlike(colorOf(rider), RgbOf(m_palette[kFloorColor])))
            throw InputError(
                Message("rider %s's colour is too like the floor to be seen; choose another", rider + 1));
    }
}

void FriendsDialog::OnPlay(wxCommandEvent& event)
{
    const Setup setup = MakeSetup(TronType(), m_choice, 0);
    TronType().AsPlayed(setup.levels.front(), setup.options);  // which refuses an arena that is too small
    const std::size_t riders = RiderCount(setup.options);
    std::map<std::size_t, PlayerName> names;
    std::set<std::string> taken;
    for (std::size_t rider = 0; rider < riders; ++rider)
    {
        if (PilotOf(setup.options, rider) != Pilot::Person)
            continue;
        const PlayerName name(m_rows.at(rider).name->GetValue().utf8_string());
        if (!taken.insert(name.Key()).second)
            throw InputError(Message("the riders need different names"));
        names.emplace(rider, name);
    }
    RequireDistinctColors(riders);
    for (const auto& [rider, name] : names)
        m_context.GetSettings().Set(NameSetting(rider), name.Text());
    for (std::size_t rider = 0; rider < riders; ++rider)
        m_palette.Set(kTrailColors.at(rider), m_rows.at(rider).color->GetColour());
    event.Skip();
}
}
