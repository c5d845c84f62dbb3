(control) => Boolean((control.ariaLabel || control.labels?.[0]?.innerText || control.innerText).trim());
