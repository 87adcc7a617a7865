#include "forms/game_form/option_commands.h"

#include "forms/game_form/game_menus.h"
#include "forms/input/keys_dialog.h"
#include "forms/widgets/messages.h"

#include <wx/tglbtn.h>

OptionCommands::OptionCommands(AppContext& context, const FormType& type, const Parts& form)
    : m_context(context), m_type(type), m_form(form)
{
    wxFrame& frame = form.frame;
    frame.Bind(wxEVT_MENU, &OptionCommands::OnColor, this, CommandId::kFirstColor, CommandId::kFirstOwn - 1);
    for (const auto& type : {wxEVT_MENU, wxEVT_TOGGLEBUTTON})
    {
        frame.Bind(type, &OptionCommands::OnSound, this, CommandId::kSound);
        frame.Bind(type, &OptionCommands::OnReduceMotion, this, CommandId::kReduceMotion);
    }
    frame.Bind(wxEVT_MENU, &OptionCommands::OnVolume, this, CommandId::kNextVolume,
               CommandId::kFullScreen - 1);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnFullScreen, this, CommandId::kFullScreen);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnKeys, this, CommandId::kKeys);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnCopyCode, this, CommandId::kCopyCode);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnEditor, this, CommandId::kEditor);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnHelp, this, wxID_HELP);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnHelp, this, wxID_ABOUT);
    frame.Bind(wxEVT_CHAR_HOOK, &OptionCommands::OnCharHook, this);
    frame.Bind(wxEVT_ACTIVATE, &OptionCommands::OnActivate, this);
}

void OptionCommands::OnColor(wxCommandEvent& event)
{
    m_form.sideBar.EditColor(
        m_type.colors.at(static_cast<std::size_t>(event.GetId() - CommandId::kFirstColor)));
}

void OptionCommands::OnSound(wxCommandEvent& event)
{
    m_context.GetSounds().SetOn(event.IsChecked());
}

void OptionCommands::OnVolume(wxCommandEvent& event)
{
    Sounds& sounds = m_context.GetSounds();
    const auto& volumes = Sounds::kVolumes;
    const auto index =
        event.GetId() == CommandId::kNextVolume
            ? std::ranges::lower_bound(volumes, sounds.Volume()) - volumes.begin() + std::ssize(volumes) - 1
            : event.GetId() - CommandId::kFirstVolume;
    sounds.SetVolume(volumes.at(static_cast<std::size_t>(index) % volumes.size()));
    sounds.Play(m_type.game.id, "go");
    ShowSettings();
}

void OptionCommands::OnReduceMotion(wxCommandEvent& event)
{
    m_context.SetReducesMotion(event.IsChecked());
}

void OptionCommands::OnFullScreen(wxCommandEvent& /*event*/)
{
    ToggleFullScreen();
}

void OptionCommands::ToggleFullScreen()
{
    // The menu bar stays, as its shortcuts go with it on GTK.
    m_form.frame.ShowFullScreen(!m_form.frame.IsFullScreen(), wxFULLSCREEN_NOBORDER | wxFULLSCREEN_NOCAPTION);
    m_form.field.SetFocus();
}

void OptionCommands::OnKeys(wxCommandEvent& /*event*/)
{
    const ClockHold hold(m_form.controller);
    KeysDialog(&m_form.frame, m_context.Keys(), m_type.game).ShowModal();
    m_form.field.SetFocus();
}

void OptionCommands::OnCopyCode(wxCommandEvent& /*event*/)
{
    const std::optional<std::string> code = CodeOf(m_form.controller);
    if (!code)
        throw InputError(Message("a level of your own has no code; send its file instead"));
    CopyToClipboard(ToWx(*code));
    m_form.field.SetFocus();
}

void OptionCommands::OnEditor(wxCommandEvent& /*event*/)
{
    m_form.field.SetFocus();
    m_context.GetNavigator().OpenEditor(m_type.game);
}

void OptionCommands::OnHelp(wxCommandEvent& event)
{
    const ClockHold hold(m_form.controller);
    if (event.GetId() == wxID_ABOUT)
        ShowAbout(&m_form.frame);
    else
        ShowHelp(&m_form.frame, m_context, m_type);
    m_form.field.SetFocus();
}

void OptionCommands::OnCharHook(wxKeyEvent& event)
{
    const bool isEscape = event.GetKeyCode() == WXK_ESCAPE && !m_form.menus.IsActive();
    if (isEscape && m_form.sideBar.IsEditingColor())
        m_form.sideBar.CloseColorFrame();
    else if (isEscape && m_form.frame.IsFullScreen())
        ToggleFullScreen();
    else
        event.Skip();
}

/// Takes up what other windows have changed meanwhile.
void OptionCommands::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (!event.GetActive() || m_form.controller.GetStage() == Stage::Closed)
        return;
    m_form.controller.Update();  // the keys in the caption
    ShowSettings();
}

/// A form has either menu items or buttons for these.
void OptionCommands::ShowSettings()
{
    const Sounds& sounds = m_context.GetSounds();
    ShowSwitch(CommandId::kSound, sounds.IsOn());
    ShowSwitch(CommandId::kReduceMotion, m_context.ReducesMotion());
    ShowSwitch(CommandId::kFirstVolume +
                   static_cast<int>(std::ranges::lower_bound(Sounds::kVolumes, sounds.Volume()) -
                                    Sounds::kVolumes.begin()),
               true);
    if (auto* button = dynamic_cast<wxControl*>(m_form.frame.FindWindow(CommandId::kNextVolume)))
        UpdateLabel(*button, VolumeLabel(sounds));
}

void OptionCommands::ShowSwitch(int id, bool isOn)
{
    if (wxMenuItem* item = m_form.frame.GetMenuBar()->FindItem(id))
        item->Check(isOn);
    else if (auto* button = dynamic_cast<wxToggleButton*>(m_form.frame.FindWindow(id)))
        button->SetValue(isOn);
}

wxString VolumeLabel(const Sounds& sounds)
{
    return wxString::Format(_("Volume: %d%%"), sounds.Volume());
}
