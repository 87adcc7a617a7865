#include "forms/widgets/languages.h"

#include "forms/widgets/wx_text.h"
#include "games/core/support/resources.h"

#include <wx/datetime.h>
#include <wx/tokenzr.h>
#include <wx/uilocale.h>
#include <wx/utils.h>

#ifdef __WXMSW__
#include <wx/msw/wrapwin.h>
#endif

namespace
{
constexpr std::string_view kCatalogueFolder = "res/translations/";

wxString CodeOf(const Resource& catalogue)
{
    return ToWx(catalogue.path).AfterLast('/').BeforeFirst('.');
}

/// One, or none.
std::vector<Resource> CataloguesFor(const wxString& language)
{
    return ResourcesUnder(std::string(kCatalogueFolder) + language.utf8_string() + ".mo");
}

class EmbeddedCatalogues : public wxTranslationsLoader
{
    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& language) override
    {
        const std::vector<Resource> files = CataloguesFor(language);
        if (files.empty())
            return nullptr;
        const std::string_view bytes = files.front().bytes;
        return wxMsgCatalog::CreateFromData(wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()),
                                            domain);
    }

    /// Some releases of wxWidgets 3.2 load only what is listed here.
    wxArrayString GetAvailableTranslations(const wxString& /*domain*/) const override
    {
        wxArrayString codes;
        for (const Resource& file : ResourcesUnder(kCatalogueFolder))
            codes.push_back(CodeOf(file));
        return codes;
    }
};

/// The C locale stands for no region, so there the language has its own way.
wxString Convention(wxLocaleInfo what, const wxString& plain)
{
    const wxUILocale& locale = wxUILocale::GetCurrent();
    return locale.GetName().BeforeFirst('.') == "C" ? plain : locale.GetInfo(what);
}

class WindowLanguage : public Language
{
    std::string Translate(std::string_view english) const override
    {
        return wxGetTranslation(ToWx(english)).utf8_string();
    }

    std::string TranslatePlural(Plural english, std::int64_t count) const override
    {
        return wxGetTranslation(ToWx(english.one), ToWx(english.many), static_cast<unsigned>(std::abs(count)))
            .utf8_string();
    }

    std::optional<std::string> TranslateStored(std::string_view english) const override
    {
        const wxTranslations* catalogue = wxTranslations::Get();
        const wxString* text = catalogue == nullptr
                                   ? nullptr
                                   : catalogue->GetTranslatedString(ToWx(english), wxString(), "stored");
        return text == nullptr ? std::nullopt : std::optional(text->utf8_string());
    }

    std::string OwnLetters() const override
    {
        return wxGETTEXT_IN_CONTEXT("the accented letters that have a place of their own in the alphabet",
                                    "-")
            .utf8_string();
    }

    std::string DecimalMark() const override
    {
        return Convention(wxLOCALE_DECIMAL_POINT, wxGETTEXT_IN_CONTEXT("decimal mark", ".")).utf8_string();
    }

    std::string DateText(UnixTime time) const override
    {
        const wxDateTime moment{wxLongLong(time.time_since_epoch().count())};
        return (DayText(moment) + moment.Format(" %H:%M")).utf8_string();
    }
};

/// The best first. As in gettext, LANGUAGE outranks the locale; wxWidgets 3.2 has them the other way round.
wxArrayString SystemLanguages()
{
    wxArrayString tags = wxStringTokenize(wxGetenv("LANGUAGE"), ":");
    for (const wxString& tag : wxUILocale::GetPreferredUILanguages())
        tags.push_back(tag);
    return tags;
}
}

std::vector<OfferedLanguage> OfferedLanguages()
{
    std::vector<OfferedLanguage> languages{{"en", "English"}};
    for (const Resource& file : ResourcesUnder(kCatalogueFolder))
    {
        const wxString code = CodeOf(file);
        languages.push_back(
            {code.utf8_string(), wxUILocale::FindLanguageInfo(code)->DescriptionNative.Capitalize()});
    }
    return languages;
}

void UseLanguage(const std::string& code)
{
    static const wxArrayString system = SystemLanguages();
    wxArrayString wanted = system;
    wanted.Insert(ToWx(code), 0);
    wxTranslations::Set(nullptr);
    for (const wxString& tag : wanted)
    {
        const wxString language = tag.Left(tag.find_first_of("_-.@"));
        if (language != "en" && CataloguesFor(language).empty())
            continue;
        wxSetEnv("LANGUAGE", language);  // for GTK's own buttons and dialogs
        if (language == "en")
            return;
        auto* translations = new wxTranslations;
        wxTranslations::Set(translations);
        translations->SetLoader(new EmbeddedCatalogues);
        translations->SetLanguage(language);
        translations->AddCatalog("formcade");
        return;
    }
}

const Language& PlayersLanguage()
{
    static const WindowLanguage language;
    return language;
}

std::string ListSeparator()
{
    const std::string mark = PlayersLanguage().DecimalMark();
#ifdef __WXMSW__  // only Windows has a setting for it
    if (std::array<wchar_t, 4> set{};
        GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SLIST, set.data(), set.size()) > 1 &&
        set.data() != ToWx(mark))
        return wxString(set.data()).utf8_string();
#endif
    return mark == "," ? ";" : ",";
}

wxString GroupedNumberText(std::int64_t number)
{
    const wxString separator =
        Convention(wxLOCALE_THOUSANDS_SEP, wxGETTEXT_IN_CONTEXT("between thousands", ","));
    wxString digits = NumberText(number);
    for (std::size_t end = digits.length(); end > 3; end -= 3)
        digits.insert(end - 3, separator);
    return digits;
}

wxString DayText(const wxDateTime& day)
{
    return day.Format(
        Convention(wxLOCALE_SHORT_DATE_FMT, wxGETTEXT_IN_CONTEXT("date, for strftime", "%Y-%m-%d")));
}
