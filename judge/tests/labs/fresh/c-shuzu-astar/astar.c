#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#define MAXN 3000
struct jd{ char s[10]; int g,f,used; }T[MAXN+4];
int n=0;
char mb[]="12345678x";

int h(char *s)
{
    int i,r=0;
    for(i=0;i<9;i++)
        if(s[i]!='x') r+=abs((s[i]-'1')/3-i/3)+abs((s[i]-'1')%3-i%3);
    return r;
}
void add(char *s,int g)
{
    int i;
    for(i=0;i<n;i++)
        if(!strcmp(T[i].s,s))
        {
            if(g<T[i].g){T[i].f-=T[i].g-g;T[i].g=g;}
            return;
        }
    strcpy(T[n].s,s);T[n].g=g;T[n].f=g+h(s);n++;
}
int main()
{
    char s[10]={0};
    int i,k,z;
    printf("input(空格用x):");
    for(i=0;i<9;i++) scanf(" %c",&s[i]);
    add(s,0);
    while(n<MAXN)/*表满了就认为无解*/
    {
        k=-1;
        for(i=0;i<n;i++) if(!T[i].used&&(k<0||T[i].f<T[k].f)) k=i;
        if(k<0) break;
        if(!strcmp(T[k].s,mb)){printf("需要%d步\n",T[k].g);return 0;}
        T[k].used=1;
        z=strchr(T[k].s,'x')-T[k].s;
        for(i=0;i<9;i++)
        {
            if(abs(i/3-z/3)+abs(i%3-z%3)!=1) continue;
            strcpy(s,T[k].s);
            s[z]=s[i];s[i]='x';
            add(s,T[k].g+1);
        }
    }
    printf("无解\n");
    return 0;
}
