#include "forms/game_form/option_commands.h"

#include "forms/game_form/game_menus.h"
#include "forms/game_form/help_window.h"
#include "forms/input/keys_dialog.h"
#include "forms/widgets/messages.h"

OptionCommands::OptionCommands(AppContext& context, const FormType& type, const Parts& form)
    : m_context(context), m_type(type), m_form(form)
{
    wxFrame& frame = form.frame;
    frame.Bind(wxEVT_MENU, &OptionCommands::OnColor, this, CommandId::kFirstColor, CommandId::kFirstOwn - 1);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnSound, this, CommandId::kSound);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnReduceMotion, this, CommandId::kReduceMotion);
    frame.Bind(wxEVT_UPDATE_UI, &OptionCommands::OnUpdateItem, this, CommandId::kSound,
               CommandId::kFullScreen - 1);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnVolume, this, CommandId::kFirstVolume,
               CommandId::kFullScreen - 1);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnFullScreen, this, CommandId::kFullScreen);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnKeys, this, CommandId::kKeys);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnCopyCode, this, CommandId::kCopyCode);
    frame.Bind(wxEVT_MENU, &OptionCommands::OnEditor, this, CommandId::kEditor);
    frame.Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { m_context.GetNavigator().ShowBots(&m_type.game); },
        CommandId::kBots);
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
    sounds.SetVolume(Sounds::kVolumes.at(static_cast<std::size_t>(event.GetId() - CommandId::kFirstVolume)));
    sounds.Play(m_type.game.id, "go");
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
    const ClockHold hold(m_form.controller);
    ShowInformation(&m_form.frame, _("Game Code"),
                    ToWx(*code) + "\n\n" +
                        _("This code has been copied. To get the same game, a friend opens Levels, then "
                          "More, and types it."));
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
    else if (isEscape && m_form.frame.IsFullScreen() &&
             !m_form.controller.Clock().NeedsFrames())  // or it pauses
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
}

/// Asked as a menu opens.
void OptionCommands::OnUpdateItem(wxUpdateUIEvent& event)
{
    const Sounds& sounds = m_context.GetSounds();
    const auto volume =
        std::ranges::lower_bound(Sounds::kVolumes, sounds.Volume()) - Sounds::kVolumes.begin();
    if (event.GetId() < CommandId::kFirstVolume)
        event.Check(event.GetId() == CommandId::kSound ? sounds.IsOn() : m_context.ReducesMotion());
    else if (event.GetId() == CommandId::kFirstVolume + volume)
        event.Check(true);
}
