#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace coin {
namespace {

void install(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh")) {
            return Language::Chinese;
        }
        if (name.startsWith("en")) {
            break;
        }
    }
    return Language::English;
}

void setLanguage(Language language) {
    const bool chinese =
        (language == Language::System ? systemLanguage() : language) == Language::Chinese;
    // The default locale also makes Qt prefer Simplified Chinese glyphs.
    QLocale::setDefault(QLocale(chinese ? QLocale::Chinese : QLocale::English));
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(chinese ? "coin-game_zh_CN" : "coin-game_en", ":/translations");
    if (chinese) {
        install("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

Language currentLanguage() {
    return QLocale().language() == QLocale::Chinese ? Language::Chinese : Language::English;
}

} // namespace coin
