#include "forms/game_form/help_window.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/art.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/resources.h"
#include "games/core/support/text.h"

#include <wx/dialog.h>
#include <wx/html/htmlwin.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>
#include <wx/sizer.h>

namespace
{
/// Draws the pictures that a help page asks for, so that they always match the game.
class PictureSource : public wxFileSystemHandler
{
public:
    PictureSource(AppContext& context, const FormType& type) : m_context(context), m_type(type)
    {
        wxFileSystem::AddHandler(this);
    }
    PictureSource(const PictureSource&) = delete;
    PictureSource& operator=(const PictureSource&) = delete;
    ~PictureSource() override { wxFileSystem::RemoveHandler(this); }

    bool CanOpen(const wxString& location) override
    {
        return location.StartsWith("art:") || location.StartsWith("level:");
    }

    wxFSFile* OpenFile(wxFileSystem& /*system*/, const wxString& location) override
    {
        wxMemoryOutputStream png;
        Picture(location).ConvertToImage().SaveFile(png, wxBITMAP_TYPE_PNG);
        return new wxFSFile(new wxMemoryInputStream(png), location, "image/png", {}, wxDateTime::Now());
    }

private:
    /// At twice the size that the page shows it, to stay sharp on a scaled display.
    wxBitmap Picture(const wxString& location) const
    {
        const Palette palette(m_type.game.id, m_type.colors, &m_context.GetSettings());
        const std::string name = location.AfterFirst(':').BeforeFirst('?').utf8_string();
        if (location.StartsWith("level:"))
        {
            const Level level =
                m_type.game.ShippedLevels().at(ParseNumber<std::size_t>(name).value_or(1) - 1);
            Sprites sprites;
            return Thumbnail(m_type.painter, level, palette, sprites, {520, 380});
        }
        const auto part =
            std::ranges::find(m_type.colors, location.AfterFirst('?').utf8_string(), &ColorPart::key);
        const auto tint = part == m_type.colors.end() ? std::nullopt : std::optional(palette[*part]);
        return ArtBundle(name, 80, tint).GetBitmap({80, 80});
    }

    AppContext& m_context;
    const FormType& m_type;
};

std::string HtmlText(const Message& text)
{
    return ReplaceAll(ReplaceAll(text.In(PlayersLanguage()), "&", "&amp;"), "<", "&lt;");
}

/// In a help page, each indented line is a text to translate. The others are markup.
std::string TranslatedPage(const std::string& name)
{
    std::vector<std::string> lines = SplitLines(ResourceAt("res/help/" + name + ".html"));
    for (std::string& line : lines)
        if (line.starts_with(' '))
            line = Message(Phrase(Trim(line))).In(PlayersLanguage());
    return Join(lines, "\n");
}
}

void ShowHelp(wxWindow* parent, AppContext& context, const FormType& type)
{
    const PictureSource pictures(context, type);
    ShowHelpPages(parent, context, wxString::Format(_("How to Play %s"), Worded(type.game.title)),
                  {type.game.id, "every-game"});
}

void ShowHelpPages(wxWindow* parent, AppContext& context, const wxString& title,
                   const std::vector<std::string>& pages)
{
    wxDialog dialog(parent, wxID_ANY, title, wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* page = new wxHtmlWindow(&dialog, wxID_ANY, wxDefaultPosition, dialog.FromDIP(wxSize(420, 260)));
    page->SetStandardFonts();
    page->SetBorders(dialog.FromDIP(16));
    std::string html;
    for (const std::string& name : pages)
        html += TranslatedPage(name);
    page->SetPage("<body bgcolor='#ffffff' text='#1b202d'>" + ToWx(context.Keys().FillIn(html, HtmlText)) +
                  "</body>");

    SetSpokenName(*page, dialog.GetTitle(), Role::Text);
    SetSpokenValue(*page, page->ToText());

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(page, wxSizerFlags(1).Expand());
    column->Add(dialog.CreateStdDialogButtonSizer(wxOK),
                wxSizerFlags().Expand().DoubleBorder(wxTOP | wxBOTTOM));
    dialog.SetSizer(column);
    PlaceWindow(dialog, context.GetSettings(), "help", {720, 600});
    page->SetFocus();
    dialog.ShowModal();
}
