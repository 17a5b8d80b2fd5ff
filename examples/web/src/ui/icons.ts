// Imported one by one, since the package's index holds thousands.

export { ArrowDownIcon } from "@phosphor-icons/react/dist/csr/ArrowDown";
export { ArrowsClockwiseIcon } from "@phosphor-icons/react/dist/csr/ArrowsClockwise";
export { ArrowsLeftRightIcon } from "@phosphor-icons/react/dist/csr/ArrowsLeftRight";
export { CheckIcon } from "@phosphor-icons/react/dist/csr/Check";
export { CopyIcon } from "@phosphor-icons/react/dist/csr/Copy";
export { DiceFiveIcon } from "@phosphor-icons/react/dist/csr/DiceFive";
export { DownloadSimpleIcon } from "@phosphor-icons/react/dist/csr/DownloadSimple";
export { LinkIcon } from "@phosphor-icons/react/dist/csr/Link";
export { MoonIcon } from "@phosphor-icons/react/dist/csr/Moon";
export { PawPrintIcon } from "@phosphor-icons/react/dist/csr/PawPrint";
export { PlusIcon } from "@phosphor-icons/react/dist/csr/Plus";
export { SunIcon } from "@phosphor-icons/react/dist/csr/Sun";
export { SwordIcon } from "@phosphor-icons/react/dist/csr/Sword";
export { WarningIcon } from "@phosphor-icons/react/dist/csr/Warning";
export { XIcon } from "@phosphor-icons/react/dist/csr/X";
