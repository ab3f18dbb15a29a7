rule Quillgate_Export_Stager
{
    meta:
        description = "A made-up rule for a made-up product"
    strings:
        $path = "/api/v2/export?path=../" ascii wide
        $stub = { 48 31 C0 ?? ?? 0F 05 }
    condition:
        uint32(0) == 0x464C457F and filesize < 2MB and all of them
}
