#include "forms/games/tron/duel_dialog.h"

#include "forms/games/tron/lineup.h"
#include "forms/games/tron/tron_painter.h"
#include "forms/play/color_contrast.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"
#include "games/tron/tron_game.h"

#include <set>
#include <wx/choice.h>
#include <wx/clrpicker.h>
#include <wx/radiobut.h>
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

DuelDialog::DuelDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current,
                       Palette& palette)
    : ChooserDialog(parent, context, type, current), m_settings(context.GetSettings()), m_type(type),
      m_palette(palette)
{
    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT);
    GetSizer()->Prepend(NewOpponentButtons(), wxSizerFlags().CentreHorizontal().DoubleBorder(wxTOP));
    auto* grid = new wxFlexGridSizer(5, FromDIP(wxSize(10, 4)));
    grid->AddGrowableCol(2);
    for (std::size_t rider = 0; rider < m_rows.size(); ++rider)
        AddRiderRow(*grid, rider, context.Keys());
    ExtraControls().AddSpacer(FromDIP(6));
    ExtraControls().Add(grid, line);
    ShowRiders();
    Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
        event.Skip();
        ShowRiders();
    });
}

wxSizer* DuelDialog::NewOpponentButtons()
{
    m_computer = new wxRadioButton(this, wxID_ANY, _("Play &the computer"), wxDefaultPosition, wxDefaultSize,
                                   wxRB_GROUP);
    m_friend = new wxRadioButton(this, wxID_ANY, _("Play a f&riend"));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (wxRadioButton* button : {m_computer, m_friend})
    {
        button->SetFont(GetFont().Bold().Scaled(1.3F));
        button->MoveBeforeInTabOrder(FindWindow("levels"));
        button->Bind(wxEVT_RADIOBUTTON,
                     [this, button](wxCommandEvent&) { SetOpponent(button == m_computer); });
        // GTK measures it in its old font until it is shown.
        button->SetInitialSize(button->GetTextExtent(button->GetLabel()) + FromDIP(wxSize(40, 10)));
        row->Add(button, wxSizerFlags().TripleBorder(wxLEFT | wxRIGHT));
    }
    return row;
}

void DuelDialog::AddRiderRow(wxSizer& grid, std::size_t rider, const KeyMap& keys)
{
    const OptionType option = PilotOption(rider);
    wxChoice& pilot = TakeOption(option.key);
    for (unsigned strength = 1; strength < pilot.GetCount(); ++strength)
        pilot.SetString(strength, wxString::Format(_("Computer: %s"), pilot.GetString(strength)));
    pilot.InvalidateBestSize();
    RiderRow& row = m_rows.at(rider);
    row.title = pilot.GetPrevSibling();
    row.name = new wxTextCtrl(this, wxID_ANY, ToWx(RiderName(m_settings, rider).Text()));
    row.name->SetName(ToWx(NameSetting(rider)));
    row.name->SetToolTip(_("Name"));
    row.color = new wxColourPickerCtrl(this, wxID_ANY, m_palette[kTrailColors.at(rider)]);
    row.color->SetToolTip(_("Trail colour"));
    SetSpokenName(*row.name, wxString::Format(_("Name of rider %zu"), rider + 1));
    SetSpokenName(*row.color->GetPickerCtrl(), wxString::Format(_("Trail colour of rider %zu"), rider + 1));
    row.keys = new wxStaticText(this, wxID_ANY, Worded(keys.SteeringText(static_cast<int>(rider))));
    for (wxWindow* control : std::array<wxWindow*, 5>{row.title, &pilot, row.name, row.color, row.keys})
    {
        grid.Add(control, control == row.name ? wxSizerFlags().Expand() : wxSizerFlags().CentreVertical());
        control->MoveBeforeInTabOrder(OptionControl("rules").GetPrevSibling());
    }
}

/// A computer that has been given a strength keeps it.
void DuelDialog::SetOpponent(bool isComputer)
{
    const Options options = ChosenOptions();
    for (std::size_t rider = 0; rider < m_rows.size(); ++rider)
    {
        wxChoice& pilot = OptionControl(PilotOption(rider).key);
        if (rider == 0 || (rider == 1 && !isComputer))
            pilot.SetSelection(static_cast<int>(Pilot::Person));
        else if (isComputer && PilotOf(options, rider) == Pilot::Person)
            pilot.SetSelection(static_cast<int>(Pilot::Normal));
    }
    ShowRiders();
}

void DuelDialog::ShowRiders()
{
    const Options options = ChosenOptions();
    int people = 0;
    for (std::size_t rider = 0; rider < m_rows.size(); ++rider)
    {
        const RiderRow& row = m_rows.at(rider);
        const bool rides = rider < RiderCount(options);
        const bool isPerson = PilotOf(options, rider) == Pilot::Person;
        for (wxWindow* control : std::array<wxWindow*, 5>{row.title, &OptionControl(PilotOption(rider).key),
                                                          row.name, row.color, row.keys})
            control->Show(rides);
        row.name->Enable(isPerson);
        row.keys->Enable(isPerson);
        people += rides && isPerson ? 1 : 0;
    }
    (people > 1 ? m_friend : m_computer)->SetValue(true);
    OptionControl("arenas").Enable(RoundsToWin(options) > 1);
    if (IsShown())
        Layout();
}

void DuelDialog::RequireDistinctColors(std::size_t riders) const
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

void DuelDialog::Accept(const Choice& choice)
{
    const Setup setup = MakeSetup(m_type.game, choice, 0);
    m_type.game.AsPlayed(setup.levels.front(), setup.options);  // which refuses an arena that is too small
    const std::size_t riders = RiderCount(setup.options);
    std::map<std::size_t, PlayerName> names;
    std::set<std::string> taken;
    for (std::size_t rider = 0; rider < riders; ++rider)
        if (PilotOf(setup.options, rider) == Pilot::Person &&
            !taken
                 .insert(names.emplace(rider, m_rows.at(rider).name->GetValue().utf8_string())
                             .first->second.Key())
                 .second)
            throw InputError(Message("the riders need different names"));
    RequireDistinctColors(riders);
    for (const auto& [rider, name] : names)
        m_settings.Set(NameSetting(rider), name.Text());
    for (std::size_t rider = 0; rider < riders; ++rider)
        m_palette.Set(kTrailColors.at(rider), m_rows.at(rider).color->GetColour());
}
}
