#include "forms/game_form/game_menus.h"

#include "forms/widgets/wx_text.h"

wxMenuBar* NewStandardMenuBar(const FormType& type)
{
    auto* file = new wxMenu;
    file->Append(CommandId::kLevels, _("&Levels...\tF2"));
    file->Append(CommandId::kRestart, _("&Restart\tF5"));
    PauseControl::AppendPauseItem(*file);
    file->Append(CommandId::kHighScores, _("&High Scores\tF4"));
    file->AppendSeparator();
    file->Append(wxID_EXIT, _("E&xit"));

    auto* options = new wxMenu;
    AppendOptionItems(*options, type);

    auto* help = new wxMenu;
    AppendHelpItems(*help);

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(NewColorMenu(type.colors), _("&Color"));
    bar->Append(options, _("&Options"));
    bar->Append(help, _("&Help"));
    return bar;
}

void AppendOptionItems(wxMenu& options, const FormType& type)
{
    options.AppendCheckItem(CommandId::kSound, _("&Sound"));
    auto* volumes = new wxMenu;
    for (int id = CommandId::kFirstVolume; const int volume : Sounds::kVolumes)
        volumes->AppendRadioItem(id++, "&" + PercentText(volume));
    options.AppendSubMenu(volumes, _("&Volume"));
    options.AppendCheckItem(CommandId::kReduceMotion, _("Reduce &Motion"));
    options.Append(CommandId::kFullScreen, _("&Full Screen\tF11"));
    options.Append(CommandId::kKeys, _("&Keys..."));
    options.AppendSeparator();
    options.Append(CommandId::kCopyCode, _("&Copy Game Code\tCtrl+C"));
    if (type.game.editing)
        options.Append(CommandId::kEditor, _("Level &Editor\tCtrl+E"));
    options.Append(CommandId::kBots, _("&Bots"));
}

void AppendHelpItems(wxMenu& help)
{
    help.Append(wxID_HELP, _("&How to Play\tF1"));
    help.Append(CommandId::kDemo, _("Watch a &Demo"));
    help.Append(wxID_ABOUT, _("&About"));
}

wxMenu* NewColorMenu(const std::vector<ColorPart>& parts)
{
    auto* colors = new wxMenu;
    std::map<std::string_view, wxMenu*> groups{{"", colors}};
    int id = CommandId::kFirstColor;
    for (const ColorPart& part : parts)
    {
        wxMenu*& group = groups[part.group.English()];
        if (group == nullptr)
        {
            group = new wxMenu;
            colors->AppendSubMenu(group, Worded(part.group));
        }
        group->Append(id++, Worded(part.label));
    }
    return colors;
}
