#pragma once

#include <QLineEdit>

namespace coin {

/// A line of typed text in the look's colours and scale.
class Field : public QLineEdit {
    Q_OBJECT

public:
    /// A number is bold and centred.
    explicit Field(QWidget* parent, bool number = false);

    /// Leaves alone what is being typed.
    void display(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void restyle();

    bool number_;
};

} // namespace coin
