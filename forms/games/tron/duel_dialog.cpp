#include "forms/games/tron/duel_dialog.h"

#include "forms/games/tron/tron_painter.h"
#include "forms/play/color_contrast.h"
#include "forms/widgets/wx_text.h"
#include "games/tron/tron_game.h"

#include <wx/clrpicker.h>
#include <wx/sizer.h>
#include <wx/statbox.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace tron
{
namespace
{
std::string NameSetting(std::size_t rider)
{
    return "tron.name" + std::to_string(rider + 1);
}

Rgb RgbOf(const wxColour& color)
{
    return {color.Red(), color.Green(), color.Blue()};
}
}

PlayerName DefaultRiderName(std::size_t rider)
{
    return PlayerName("Player " + std::to_string(rider + 1));
}

PlayerName RiderName(const Settings& settings, std::size_t rider)
{
    const std::string byDefault = DefaultRiderName(rider).Text();
    return PlayerName(settings.Get(NameSetting(rider))
                          .value_or(rider == 0 ? settings.Get("name").value_or(byDefault) : byDefault));
}

DuelDialog::DuelDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current,
                       Palette& palette, const KeyMap& keys)
    : ChooserDialog(parent, context, type, current), m_settings(context.GetSettings()), m_type(type),
      m_palette(palette)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (std::size_t rider = 0; rider < 2; ++rider)
    {
        auto* frame =
            new wxStaticBoxSizer(wxHORIZONTAL, this,
                                 wxString::Format(_("Rider &%zu: %s"), rider + 1,
                                                  Translated(keys.SteeringText(static_cast<int>(rider)))));
        wxWindow* box = frame->GetStaticBox();
        frame->Add(new wxStaticText(box, wxID_ANY, _("Name:")), wxSizerFlags().CentreVertical().Border());
        m_names[rider] = new wxTextCtrl(box, wxID_ANY, ToWx(RiderName(m_settings, rider).Text()));
        m_names[rider]->SetName(ToWx(NameSetting(rider)));
        frame->Add(m_names[rider], wxSizerFlags(1).CentreVertical().Border());
        m_colors[rider] = new wxColourPickerCtrl(box, wxID_ANY, palette[kTrailColors.at(rider)]);
        m_colors[rider]->SetToolTip(_("Trail colour"));
        frame->Add(m_colors[rider], wxSizerFlags().CentreVertical().Border());
        row->Add(frame, wxSizerFlags(1).Border(wxLEFT | wxRIGHT));
        box->MoveAfterInTabOrder(rider == 0 ? FindWindow("levels") : m_names[0]->GetParent());
    }
    ExtraControls().Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
    EnableNames();
    Bind(wxEVT_CHOICE, &DuelDialog::OnOption, this);
}

void DuelDialog::OnOption(wxCommandEvent& event)
{
    event.Skip();
    EnableNames();
}

void DuelDialog::EnableNames()
{
    for (std::size_t rider = 0; rider < 2; ++rider)
        m_names[rider]->Enable(PilotOf(ChosenOptions(), rider) == Pilot::Person);
}

void DuelDialog::RequireDistinctColors() const
{
    if (LookAlike(RgbOf(m_colors[0]->GetColour()), RgbOf(m_colors[1]->GetColour())))
        throw InputError("the two trail colours are too alike to tell apart; choose another for one rider");
    for (std::size_t rider = 0; rider < 2; ++rider)
        if (LookAlike(RgbOf(m_colors[rider]->GetColour()), RgbOf(m_palette[kFloorColor])))
            throw InputError("rider " + std::to_string(rider + 1) +
                             "'s colour is too like the floor to be seen; choose another");
}

void DuelDialog::Accept(const Choice& choice)
{
    const Options options = m_type.game.CompleteOptions(choice.options);
    std::map<std::size_t, PlayerName> names;
    for (std::size_t rider = 0; rider < 2; ++rider)
        if (PilotOf(options, rider) == Pilot::Person)
            names.emplace(rider, m_names[rider]->GetValue().utf8_string());
    if (names.size() == 2 && names.at(0).Key() == names.at(1).Key())
        throw InputError("the two riders need different names");
    RequireDistinctColors();

    for (const auto& [rider, name] : names)
        m_settings.Set(NameSetting(rider), name.Text());
    for (std::size_t rider = 0; rider < 2; ++rider)
        m_palette.Set(kTrailColors.at(rider), m_colors[rider]->GetColour());
}
}
