// The commands of the Color, Options and Help menus that leave the game as it is.
#pragma once

#include "forms/bars/side_bar.h"
#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/menu_watch.h"

#include <wx/frame.h>

class OptionCommands
{
public:
    struct Parts
    {
        wxFrame& frame;
        wxWindow& field;
        Controller& controller;
        const MenuWatch& menus;
        SideBar& sideBar;
    };

    OptionCommands(AppContext& context, const FormType& type, const Parts& form);

private:
    void OnColor(wxCommandEvent& event);
    void OnSound(wxCommandEvent& event);
    void OnVolume(wxCommandEvent& event);
    void OnReduceMotion(wxCommandEvent& event);
    void OnFullScreen(wxCommandEvent& event);
    void OnKeys(wxCommandEvent& event);
    void OnCopyCode(wxCommandEvent& event);
    void OnEditor(wxCommandEvent& event);
    void OnHelp(wxCommandEvent& event);
    void OnCharHook(wxKeyEvent& event);
    void OnActivate(wxActivateEvent& event);
    void OnUpdateItem(wxUpdateUIEvent& event);

    void ToggleFullScreen();

    AppContext& m_context;
    const FormType& m_type;
    Parts m_form;
};
